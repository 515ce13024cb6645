#include<bits/stdc++.h>
using namespace std;
void f(string s,int m){
    if(m==4){
        int p[6]={8,3,7,1,6,0};
        for(int i=1;i<=5;i++){
            swap(s[p[i]],s[p[i-1]]);
            swap(s[p[i]+1],s[p[i-1]+1]);
            cout<<s<<endl;
        }
        return;
    }
    swap(s[m-1],s[2*m]);
    swap(s[m],s[2*m+1]);
    cout<<s<<endl;
    swap(s[m-1],s[2*m-2]);
    swap(s[m],s[2*m-1]);
    cout<<s<<endl;
    f(s,m-1);
}
int main(){
    int n;
    cin>>n;
    string s="";
    for(int i=0;i<n;i++) s+="o";
    for(int i=0;i<n;i++) s+="*";
    s+="--";
    cout<<s<<endl;
    f(s,n);
    return 0;
}
