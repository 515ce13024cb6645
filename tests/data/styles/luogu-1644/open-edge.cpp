#include<stdio.h>
int zx[200],zy[200],top;//手写栈
int n,m,sum;
void ru(int x,int y)
{if(x>0&&x<=n&&y<=m)
 {top++;
  zx[top]=x;
  zy[top]=y;
 }
}
int main()
{scanf("%d%d",&n,&m);
 top=1;
 while(top>0)
 {int x=zx[top],y=zy[top];
  top--;
  if(x==n&&y==m)sum++;
  ru(x-2,y+1);
  ru(x-1,y+2);
  ru(x+1,y+2);
  ru(x+2,y+1);
 }
 printf("%d",sum);
 return 0;
}
